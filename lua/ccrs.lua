---@meta ccrs
-- Annotations for the Lua language server, which docs/lua.md describes. A game does not load this file.

---@class cc.Node
---@class cc.Scene: cc.Node
---@class cc.Action
---@class cc.FiniteTimeAction: cc.Action
---@class cc.ActionInterval: cc.FiniteTimeAction
---@class cc.ActionManager

---@alias ccrs.Point { x: number, y: number }

---@alias ccrs.Correction "all"|"repeat-laps"|"nested-forever"|"immediate-stop"|"color-range"|"ease-ends"|"scene-switching"|"scheduling"|"lifecycle"|"backward-time"|"copies"|"extremes"|"loops"|"positions"|"transitions"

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

---Holds the actions, timers and updates of a node and of whatever is below it, now or later.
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

---Runs all that is left of the action at once.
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

---Turns these corrections on, and the others off.
---@param names ccrs.Correction[]
function ccrs.setCorrections(names) end

---@return ccrs.Correction[]
function ccrs.getCorrections() end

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
