# The Rust library as a prebuilt module. It is looked for in <this folder>/<ABI>/lib, where
# `cmake --install BUILD --prefix <this folder>/<ABI>` puts it. See attach.mk.

CCRS_OUTER_PATH := $(LOCAL_PATH)
LOCAL_PATH := $(call my-dir)

ifeq ($(wildcard $(LOCAL_PATH)/$(TARGET_ARCH_ABI)/lib/libcocos_rs.a),)
$(error cocos-rs: there is no library for $(TARGET_ARCH_ABI). Build cocos-rs with the NDK's CMake toolchain file, and \
        install it with --prefix $(LOCAL_PATH)/$(TARGET_ARCH_ABI). Rust has no target for armeabi or mips)
endif

# ccs and cocostudio_static are the names that the releases give that module.
ifneq ($(and $(CCRS_STUDIO_REPLACED),$(filter ccs cocostudio_static,$(modules-get-list))),)
ifndef CCRS_STUDIO_IS_ATTACHED
$(warning cocos-rs: ActionTimeline stays in C++ with its faults, since cocostudio does not include $(LOCAL_PATH)/cocostudio.mk)
endif
endif

include $(CLEAR_VARS)
LOCAL_MODULE := cocos_rs
LOCAL_SRC_FILES := $(TARGET_ARCH_ABI)/lib/libcocos_rs.a
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)/$(TARGET_ARCH_ABI)/include
# The library is one object file, from which only this option drops what the game does not call.
LOCAL_EXPORT_LDFLAGS := -Wl,--gc-sections
ifdef CCRS_SHARED_ENGINE
LOCAL_EXPORT_CFLAGS := -DCCRS_SHARED_ENGINE
else
# A game is a shared library, which would export the whole C API and so keep all of it.
LOCAL_EXPORT_LDFLAGS += -Wl,--exclude-libs,libcocos_rs.a
endif
LOCAL_EXPORT_LDLIBS := -ldl -llog -lm
include $(PREBUILT_STATIC_LIBRARY)

LOCAL_PATH := $(CCRS_OUTER_PATH)
