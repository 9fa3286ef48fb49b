// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCAction.h"
#include "2d/CCActionManager.h"
#include "2d/CCActionInterval.h"
#include "2d/CCActionInstant.h"
#include "2d/CCTweenFunction.h"
#include "2d/CCActionEase.h"
#include "2d/CCActionCatmullRom.h"
#include "2d/CCActionCamera.h"
#include "2d/CCActionProgressTimer.h"
#include "2d/CCActionTween.h"
#include "2d/CCTransition.h"
#include "base/CCDirector.h"
#include "2d/CCActionGrid.h"
#include "base/CCScheduler.h"
#include "2d/CCNode.h"
#include "2d/CCProtectedNode.h"
