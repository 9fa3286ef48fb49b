---@meta ccrs
-- Annotations for the Lua language server, which docs/lua.md describes. A game does not load this file.

---@class cc.Node
---@class cc.Scene: cc.Node
---@class cc.Action
---@class cc.FiniteTimeAction: cc.Action
---@class cc.ActionInterval: cc.FiniteTimeAction
---@class cc.ActionManager

---@alias ccrs.Point { x: number, y: number }

---@alias ccrs.Correction "default"|"all"|"repeat-laps"|"nested-forever"|"immediate-stop"|"color-range"|"ease-ends"|"scene-switching"|"scheduling"|"lifecycle"|"backward-time"|"copies"|"extremes"|"loops"|"positions"|"transitions"|"follow-bounds"|"events"|"touches"|"listener-order"|"transitions"|"timelines"|"transforms"

---@alias ccrs.Property "position"|"position3D"|"rotation"|"rotationSkewX"|"rotationSkewY"|"rotation3D"|"scale"|"scaleX"|"scaleY"|"scaleZ"|"skewX"|"skewY"|"contentSize"|"anchorPoint"|"opacity"|"color"|"percentage"

---What the property's getter gives: a number, cc.p, cc.vec3, cc.size or cc.c3b.
---@alias ccrs.Value number|table<string, number>

ccrs = {}

---Pops a scene through the transition that `through` makes for the scene below.
---@param through fun(below: cc.Scene): cc.Scene
---@return boolean
function ccrs.popScene(through) end

---@return integer
function ccrs.getSceneStackDepth() end

---From the bottom. A transition that has not finished stands in the place of the scene that it leads to.
---@return cc.Scene[]
function ccrs.getSceneStack() end

---Holds the actions, timers, updates and physics bodies of a node and of whatever is below it, now or later.
---@param node cc.Node
---@return boolean
function ccrs.pauseTree(node) end

---@param node cc.Node
---@return boolean
function ccrs.resumeTree(node) end

---@param node cc.Node
---@return boolean
function ccrs.isTreePaused(node) end

---Scales the time of the actions on one node.
---@param node cc.Node
---@param scale number 0 or more
---@return boolean
function ccrs.setTimeScale(node, scale) end

---Scales the time of the actions on a node and whatever is below it. Scales multiply.
---@param node cc.Node
---@param scale number 0 or more
---@return boolean
function ccrs.setTreeTimeScale(node, scale) end

---Has the scale of `setTreeTimeScale` on this node reach the timers and updates of its tree too.
---@param node cc.Node
---@param scales boolean
---@return boolean
function ccrs.setTreeScalesTimers(node, scales) end

---The product of the scales that reach a node.
---@param node cc.Node
---@return number
function ccrs.getTimeScale(node) end

---@param action cc.Action as it was given to `runAction`
---@return boolean
function ccrs.pause(action) end

---@param action cc.Action
---@return boolean
function ccrs.resume(action) end

---@param action cc.Action
---@return boolean
function ccrs.isPaused(action) end

---Shows the action as it is `seconds` after its start. Going forward calls the CallFuncs that it passes.
---@param action cc.Action
---@param seconds number 0 or more
---@return boolean
function ccrs.seek(action, seconds) end

---Runs all that is left of the action at once. A task in Rust is refused.
---@param action cc.Action
---@return boolean
function ccrs.finish(action) end

---From 0 to 1, or -1 if the action is not running or has no end.
---@param action cc.Action
---@return number
function ccrs.getProgress(action) end

---Calls `callback` if the action is stopped before its end.
---@param action cc.Action
---@param callback fun()
---@return boolean
function ccrs.onCancel(action, callback) end

---Calls `callback` once the action has run to its end.
---@param action cc.Action
---@param callback fun()
---@return boolean
function ccrs.onComplete(action, callback) end

---For a Repeat or a RepeatForever, calls `callback` for each lap that ends from now on, with its number from 1.
---@param action cc.Action
---@param callback fun(lap: integer)
---@return boolean
function ccrs.onLap(action, callback) end

---Makes any action run `speed` times as fast.
---@param action cc.Action
---@param speed number 0 or more
---@return boolean
function ccrs.setSpeed(action, speed) end

---Has the action ignore the time scales of its node, its trees and its Scheduler.
---@param action cc.Action
---@param isUnscaled boolean
---@return boolean
function ccrs.setUnscaled(action, isUnscaled) end

---The reverse of an action that has run. Each "To" action in it leads back to where it started.
---@param action cc.ActionInterval
---@return cc.ActionInterval?
function ccrs.reverseToStart(action) end

---Bends an action's time as CSS's cubic-bezier does.
---@param action cc.ActionInterval
---@param x1 number from 0 to 1
---@param y1 number
---@param x2 number from 0 to 1
---@param y2 number
---@return cc.ActionInterval?
function ccrs.easeCubicBezier(action, x1, y1, x2, y2) end

---Bends an action's time with a function that gives 0 for 0 and 1 for 1.
---@param action cc.ActionInterval
---@param curve fun(time: number): number
---@return cc.ActionInterval?
function ccrs.easeWith(action, curve) end

---Moves at constant speed along the curve of cc.CardinalSplineTo.
---@param seconds number
---@param positions ccrs.Point[]
---@param tension? number 0.5 if left out
---@return cc.ActionInterval?
function ccrs.moveAlong(seconds, positions, tension) end

---Moves at constant speed along the curve of cc.BezierTo.
---@param seconds number
---@param start ccrs.Point
---@param curve ccrs.Point[] the two control points and the end
---@return cc.ActionInterval?
function ccrs.moveAlongBezier(seconds, start, curve) end

---As `moveAlong`, turning the node to face the way that it goes.
---@param seconds number
---@param positions ccrs.Point[]
---@param degrees? number the rotation at which the node faces right, 0 if left out
---@param tension? number 0.5 if left out
---@return cc.ActionInterval?
function ccrs.moveAlongFacing(seconds, positions, degrees, tension) end

---As `moveAlongBezier`, turning the node to face the way that it goes.
---@param seconds number
---@param start ccrs.Point
---@param curve ccrs.Point[]
---@param degrees? number the rotation at which the node faces right, 0 if left out
---@return cc.ActionInterval?
function ccrs.moveAlongBezierFacing(seconds, start, curve, degrees) end

---Moves along x, and leaves y to other actions.
---@param seconds number
---@param x number
---@return cc.ActionInterval?
function ccrs.moveXTo(seconds, x) end

---Moves along y, and leaves x to other actions.
---@param seconds number
---@param y number
---@return cc.ActionInterval?
function ccrs.moveYTo(seconds, y) end

---Jolts a property to and fro by up to `amount`, and ends where it began.
---@param seconds number
---@param property ccrs.Property
---@param amount ccrs.Value
---@param swings integer
---@return cc.ActionInterval?
function ccrs.shake(seconds, property, amount, swings) end

---As `shake`, but smoothly, and first towards `amount`.
---@param seconds number
---@param property ccrs.Property
---@param amount ccrs.Value
---@param swings integer
---@return cc.ActionInterval?
function ccrs.punch(seconds, property, amount, swings) end

---Sets a property as the action begins, so that a "To" action goes from there.
---@param property ccrs.Property
---@param value ccrs.Value
---@param action cc.FiniteTimeAction
---@return cc.ActionInterval?
function ccrs.startingFrom(property, value, action) end

---The action, beginning after `seconds`. A cc.Spawn of these is a timeline.
---@param seconds number
---@param action cc.FiniteTimeAction
---@return cc.ActionInterval?
function ccrs.at(seconds, action) end

---Runs actions at once, each beginning `gap` seconds after the one before.
---@param gap number
---@param actions cc.FiniteTimeAction[]
---@return cc.ActionInterval?
function ccrs.stagger(gap, actions) end

---An action that Rust has registered. One that has a duration is a cc.ActionInterval.
---@param name string
---@return cc.Action|cc.ActionInterval
function ccrs.createAction(name) end

---A scene that Rust, C++ or Lua has registered.
---@param name string
---@return cc.Scene
function ccrs.createScene(name) end

---Gives a node a behaviour that Rust has registered.
---@param node cc.Node
---@param name string
function ccrs.attachBehaviour(node, name) end

---Lets Rust, and `createScene`, open a scene by name.
---@param name string
---@param create fun(): cc.Scene
---@return boolean
function ccrs.registerScene(name, create) end

---Turns these corrections on, and the others off.
---@param names ccrs.Correction[]
function ccrs.setCorrections(names) end

---@return ccrs.Correction[]
function ccrs.getCorrections() end

---The corrections that have changed a call or a value since this was last called.
---@return ccrs.Correction[]
function ccrs.takeAppliedCorrections() end

---What is running, and why it is stalled.
---@param manager? cc.ActionManager
---@return string
function ccrs.inspect(manager) end

---@param manager? cc.ActionManager
---@return string
function ccrs.inspectJson(manager) end

---Starts to record action and scene events.
---@return boolean
function ccrs.startRecording() end

---Gives the events in the Chrome trace format, which Perfetto opens.
---@return string
function ccrs.stopRecording() end

---Pulls one node towards a goal, and keeps its velocity when the goal changes. Its actions may outlive it.
---@class ccrs.Spring
ccrs.Spring = {}

---@param period number the seconds of one undamped swing
---@param damping number below 1 it bounces
---@return ccrs.Spring
function ccrs.Spring:create(period, damping) end

---An action that ends at rest on `goal`. It takes over from the spring's earlier one.
---@param goal ccrs.Point
---@return cc.Action?
function ccrs.Spring:moveTo(goal) end

---Changes the goal of the action that is running.
---@param goal ccrs.Point
---@return boolean
function ccrs.Spring:retarget(goal) end

---@return ccrs.Point
function ccrs.Spring:getVelocity() end

---@param velocity ccrs.Point
---@return boolean
function ccrs.Spring:setVelocity(velocity) end

return ccrs
