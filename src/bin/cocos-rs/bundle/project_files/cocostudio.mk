# Attaches cocos-rs to cocostudio, which ndk-build compiles as a module of its own. If the game has that module, add one
# line to cocos/editor-support/cocostudio/Android.mk, before its `include $(BUILD_STATIC_LIBRARY)`:
#
#   include $(LOCAL_PATH)/<the way to this folder>/cocostudio.mk

CCRS_STUDIO_PATH := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
include $(CCRS_STUDIO_PATH)/sources.mk
CCRS_STUDIO_IS_ATTACHED := 1

ifneq ($(CCRS_STUDIO_REPLACED),)
ifeq ($(filter %/$(CCRS_STUDIO_REPLACED),$(LOCAL_SRC_FILES)),)
$(error cocos-rs: module $(LOCAL_MODULE) does not compile $(CCRS_STUDIO_REPLACED). \
        Include cocostudio.mk in the module that does, after its LOCAL_SRC_FILES)
endif
# As in attach.mk, the source is given from LOCAL_PATH.
CCRS_STUDIO_PATH := $(if $(filter $(LOCAL_PATH)/%,$(CCRS_STUDIO_PATH)),$(CCRS_STUDIO_PATH:$(LOCAL_PATH)/%=%),$(abspath $(CCRS_STUDIO_PATH)))
LOCAL_SRC_FILES := $(filter-out %/$(CCRS_STUDIO_REPLACED),$(LOCAL_SRC_FILES)) $(CCRS_STUDIO_PATH)/$(CCRS_STUDIO_COMPILED)
endif
