# Attaches cocos-rs to an engine that ndk-build compiles. Add two lines to the engine's cocos/Android.mk:
#
#   include $(LOCAL_PATH)/<the way to this folder>/attach.mk    before the first `include $(BUILD_STATIC_LIBRARY)`
#   include $(CCRS_PATH)/Android.mk                             at the end, where import-module has changed LOCAL_PATH
#
# cocostudio is another module, for which cocostudio.mk has a third line.
# If the engine is a shared library apart from the game's, set CCRS_SHARED_ENGINE := 1 before them.

CCRS_PATH := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
# ndk-build names each object after its source, where a drive's colon cannot stand. So sources are given from LOCAL_PATH.
CCRS_SOURCE_PATH := $(if $(filter $(LOCAL_PATH)/%,$(CCRS_PATH)),$(CCRS_PATH:$(LOCAL_PATH)/%=%),$(abspath $(CCRS_PATH)))
CCRS_PATH := $(abspath $(CCRS_PATH))
include $(CCRS_PATH)/sources.mk

ifneq ($(filter-out $(LOCAL_SRC_FILES),$(CCRS_REPLACED)),)
$(error cocos-rs: module $(LOCAL_MODULE) does not compile $(filter-out $(LOCAL_SRC_FILES),$(CCRS_REPLACED)). \
        Include attach.mk in the module that does, after its LOCAL_SRC_FILES)
endif

LOCAL_SRC_FILES := $(filter-out $(CCRS_REPLACED),$(LOCAL_SRC_FILES)) $(addprefix $(CCRS_SOURCE_PATH)/,$(CCRS_COMPILED))
LOCAL_STATIC_LIBRARIES += cocos_rs
