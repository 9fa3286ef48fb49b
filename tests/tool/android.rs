//! What an NDK needs, with a few lines in place of it. `scripts/check-platforms --ndk` uses a real one.

use std::fs;
use std::process::Command;

use crate::toy::{ROOT, Run, Toy, put};

#[test]
fn the_fragments_swap_the_sources_and_declare_the_library() {
    // ndk-build allows no space in a path, and the toy's folder has one.
    let project = tempfile::tempdir().unwrap();
    let out = project.path().canonicalize().unwrap().join("out");
    let out = out.to_str().unwrap();
    Toy::new().run(&["write", ".", out, "--release", "toy"]).says(0, "attach.mk");
    let show =
        "$(info links with $(LOCAL_EXPORT_LDFLAGS))\n$(info $(LOCAL_MODULE) is $(LOCAL_PATH)/$(LOCAL_SRC_FILES))";
    fs::write(project.path().join("show.mk"), show).unwrap();
    let make = |sources: &str| {
        let makefile = format!(
            "my-dir = $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
             include out/sources.mk
             LOCAL_SRC_FILES := {sources}
             LOCAL_PATH := {out}
             include $(LOCAL_PATH)/../out/attach.mk
             $(info $(LOCAL_STATIC_LIBRARIES) with $(LOCAL_SRC_FILES))
             LOCAL_PATH := imported
             include $(CCRS_PATH)/Android.mk
             $(info back in $(LOCAL_PATH))
             all: ;"
        );
        fs::write(project.path().join("Makefile"), makefile).unwrap();
        let ndk = ["PREBUILT_STATIC_LIBRARY=show.mk", "TARGET_ARCH_ABI=arm64-v8a"];
        Run::of(Command::new("make").args(ndk).current_dir(&project))
    };
    make("$(CCRS_REPLACED)").says(2, "there is no library for arm64-v8a");
    put(&project.path().join("out/arm64-v8a/lib/libcocos_rs.a"), "");
    make("$(CCRS_REPLACED) 2d/CCSprite.cpp")
        .says(0, "cocos_rs with 2d/CCSprite.cpp ../out/CCAction.cpp")
        .says(0, "links with -Wl,--gc-sections -Wl,--exclude-libs,libcocos_rs.a")
        .says(0, &format!("cocos_rs is {out}/arm64-v8a/lib/libcocos_rs.a back in imported"));
    make("2d/CCSprite.cpp").says(2, "does not compile 2d/CCAction.cpp");
}

#[cfg(unix)]
#[test]
fn an_llvm_objcopy_before_11_gives_way_to_the_compilers() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let program = |name: &str, prints: &str| {
        put(&folder.path().join(name), format!("#!/bin/sh\necho '{prints}'"));
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    let script = format!(
        "include([[{ROOT}/cmake/CocosRs.cmake]])
         set(CMAKE_AR ar)
         set(CMAKE_OBJCOPY ./llvm-objcopy)
         set(CMAKE_CXX_COMPILER ./clang)
         _cocos_rs_toolchain_arguments(it)
         message(\"${{it}}\")"
    );
    put(&folder.path().join("script.cmake"), script);
    let run = |version: &str, compilers: &str| {
        program("llvm-objcopy", &format!("LLVM version {version}"));
        program("clang", compilers);
        Run::of(Command::new("cmake").args(["-P", "script.cmake"]).current_dir(&folder))
    };
    program("gnu-objcopy", "GNU objcopy 2.27");
    for version in ["8.0.7svn", "9.0.9svn", "10.0.0"] {
        run(version, "./gnu-objcopy").says(0, "objcopy=./gnu-objcopy");
    }
    for version in ["11.0.5git", "19.1.7"] {
        run(version, "./gnu-objcopy").says(0, "objcopy=./llvm-objcopy");
    }
    run("9.0.1", "./missing").says(1, "Set COCOS_RS_OBJCOPY");
    run("9.0.1", "./llvm-objcopy").says(1, "Set COCOS_RS_OBJCOPY");
}
