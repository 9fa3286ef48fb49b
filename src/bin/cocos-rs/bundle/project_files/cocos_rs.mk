# Attaches cocos-rs to a cocos2d-x 2.2 that make builds. Add one line to cocos2dx/proj.linux/Makefile, after its
# `include cocos2dx.mk`:
#
#   include <the way to this folder>/cocos_rs.mk
#
# The Rust library is looked for in <this folder>/lib, where `cmake --install BUILD --prefix <this folder>` puts it.

CCRS_PATH := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
CCRS_LIBRARY ?= $(CCRS_PATH)/lib/libcocos_rs.a
include $(CCRS_PATH)/sources.mk

CCRS_ORIGINALS := $(CCRS_REPLACED:%.cpp=$(OBJ_DIR)/%.o)
ifneq ($(filter-out $(OBJECTS),$(CCRS_ORIGINALS)),)
$(error cocos-rs: this Makefile does not build $(filter-out $(OBJECTS),$(CCRS_ORIGINALS)). \
        Include cocos_rs.mk in the engine's own, after cocos2dx.mk)
endif

# Rust's part is linked as an object is, so a new library is linked in too.
CCRS_OBJECTS := $(CCRS_COMPILED:%.cpp=$(OBJ_DIR)/cocos-rs/%.o)
OBJECTS := $(filter-out $(CCRS_ORIGINALS),$(OBJECTS)) $(CCRS_OBJECTS) $(CCRS_LIBRARY)
LIBS += -ldl -lpthread -lm
-include $(CCRS_OBJECTS:.o=.d)

# A standard among the engine's own flags comes later, and so wins.
$(OBJ_DIR)/cocos-rs/%.o: $(CCRS_PATH)/%.cpp $(CORE_MAKEFILE_LIST)
	@mkdir -p $(@D)
	$(LOG_CXX)$(CXX) -std=gnu++11 $(CXXFLAGS) $(INCLUDES) $(DEFINES) -c $< -o $@

$(CCRS_LIBRARY):
	$(error cocos-rs: there is no $@. Build cocos-rs with CMake, and install it with --prefix $(CCRS_PATH))
