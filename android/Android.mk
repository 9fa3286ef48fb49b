# The Rust library as a prebuilt module. It is looked for in <this folder>/<ABI>/lib, where
# `cmake --install BUILD --prefix <this folder>/<ABI>` puts it. See attach.mk.

LOCAL_PATH := $(call my-dir)

include $(CLEAR_VARS)
LOCAL_MODULE := cocos_rs
LOCAL_SRC_FILES := $(TARGET_ARCH_ABI)/lib/libcocos_rs.a
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)/$(TARGET_ARCH_ABI)/include
LOCAL_EXPORT_LDFLAGS := -Wl,--exclude-libs,libcocos_rs.a
LOCAL_EXPORT_LDLIBS := -ldl -llog -lm
include $(PREBUILT_STATIC_LIBRARY)
