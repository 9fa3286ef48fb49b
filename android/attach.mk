# Attaches cocos-rs to an engine that ndk-build compiles. Add two lines to the engine's cocos/Android.mk:
#
#   include <this folder>/attach.mk     before the first `include $(BUILD_STATIC_LIBRARY)`
#   include <this folder>/Android.mk    at the end

CCRS_PATH := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))
include $(CCRS_PATH)/sources.mk

ifneq ($(filter-out $(LOCAL_SRC_FILES),$(CCRS_REPLACED)),)
$(error cocos-rs: module $(LOCAL_MODULE) does not compile $(filter-out $(LOCAL_SRC_FILES),$(CCRS_REPLACED)). \
        Include attach.mk in the module that does, after its LOCAL_SRC_FILES)
endif

LOCAL_SRC_FILES := $(filter-out $(CCRS_REPLACED),$(LOCAL_SRC_FILES)) $(addprefix $(CCRS_PATH)/,$(CCRS_COMPILED))
LOCAL_STATIC_LIBRARIES += cocos_rs
