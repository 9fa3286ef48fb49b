# The stand-in's cocos/Android.mk, and a game that links it. scripts/platforms/ndk.sh puts it there.

LOCAL_PATH := $(call my-dir)

include $(CLEAR_VARS)
LOCAL_MODULE := engine
LOCAL_SRC_FILES := $(patsubst $(LOCAL_PATH)/%,%,$(wildcard $(LOCAL_PATH)/2d/CCAction*.cpp)) engine.cpp 2d/CCNode.cpp \
    2d/CCComponentContainer.cpp \
    2d/CCProtectedNode.cpp 2d/CCTransition.cpp 2d/CCTweenFunction.cpp base/CCDirector.cpp base/CCScheduler.cpp \
    base/CCEventDispatcher.cpp renderer/CCRenderer.cpp
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)
include $(LOCAL_PATH)/../../written/attach.mk
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_MODULE := game
LOCAL_SRC_FILES := main.cpp ../../linking.cpp
LOCAL_STATIC_LIBRARIES := engine
include $(BUILD_SHARED_LIBRARY)

include $(CCRS_PATH)/Android.mk
