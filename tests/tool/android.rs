//! The ndk-build fragments, run by GNU make with a few lines in place of the NDK.

use std::fs;
use std::process::Command;

use crate::toy::{Run, Toy, put};

#[test]
fn the_fragments_swap_the_sources_and_declare_the_library() {
    // ndk-build allows no space in a path, and the toy's folder has one.
    let project = tempfile::tempdir().unwrap();
    let out = project.path().canonicalize().unwrap().join("out");
    let out = out.to_str().unwrap();
    Toy::new().run(&["write", ".", out, "--release", "toy"]).says(0, "attach.mk");
    fs::write(project.path().join("show.mk"), "$(info $(LOCAL_MODULE) is $(LOCAL_PATH)/$(LOCAL_SRC_FILES))").unwrap();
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
        .says(0, &format!("cocos_rs is {out}/arm64-v8a/lib/libcocos_rs.a back in imported"));
    make("2d/CCSprite.cpp").says(2, "does not compile 2d/CCAction.cpp");
}
