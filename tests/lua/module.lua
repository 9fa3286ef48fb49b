-- The ccrs module, as a game's script uses it. It needs only the engine's own bindings, so it runs in a real one too.
local director = cc.Director:getInstance()
local logged

function __G__TRACKBACK__(message) logged = message end

local function p(x, y) return { x = x, y = y } end

local function play(seconds)
    for _ = 1, seconds * 8 do director:mainLoop(0.125) end
end

local function equal(found, wanted)
    if found ~= wanted then error(("found %s, not %s"):format(tostring(found), tostring(wanted)), 2) end
end

local function near(found, wanted)
    if math.abs(found - wanted) > 0.01 then error(("found %s, not %s"):format(found, wanted), 2) end
end

local function has(text, words)
    if not tostring(text):find(words, 1, true) then error(("no '%s' in: %s"):format(words, tostring(text)), 2) end
end

local function addNode(parent)
    local node = cc.Node:create();
    (parent or director:getRunningScene()):addChild(node)
    return node
end

local function move() return cc.MoveTo:create(1, p(80, 0)) end

-- Runs an action up to its first step, which takes no time.
local function start(action, parent)
    local node = addNode(parent)
    node:runAction(action)
    play(0.125)
    return node, action
end

local function halfway(action)
    local node = start(action)
    play(0.5)
    return node
end

local tests = {}
local function test(name, body) tests[#tests + 1] = { name = name, body = body } end

test("it is a global and a module, called with a dot or a colon", function()
    equal(require("ccrs"), ccrs)
    equal(ccrs:getTimeScale(addNode()), 1)
    equal(ccrs.getTimeScale(addNode()), 1)
end)

test("trees and time", function()
    local world = addNode()
    local hero = start(move(), world)
    equal(ccrs.pauseTree(world), true)
    play(0.5)
    equal(ccrs.isTreePaused(hero), true)
    near(hero:getPositionX(), 0)
    equal(ccrs.resumeTree(world), true)
    equal(ccrs.setTreeTimeScale(world, 0.25), true)
    equal(ccrs.setTimeScale(hero, 2), true)
    equal(ccrs.setTreeScalesTimers(world, true), true)
    equal(ccrs.getTimeScale(hero), 0.5)
    play(1)
    near(hero:getPositionX(), 40)
end)

test("one action", function()
    local node, action = start(move())
    equal(ccrs.pause(action), true)
    equal(ccrs.isPaused(action), true)
    equal(ccrs.seek(action, 0.75), true)
    play(1)
    near(node:getPositionX(), 60)
    equal(ccrs.getProgress(action), 0.75)
    equal(ccrs.resume(action), true)
    local back = ccrs.reverseToStart(action)
    equal(ccrs.finish(action), true)
    near(node:getPositionX(), 80)
    node:runAction(back)
    play(2)
    near(node:getPositionX(), 0)
    equal(ccrs.pause(move()), false)
    equal(ccrs.reverseToStart(move()), nil)
end)

test("a callback outlives its coroutine, and is let go after its call", function()
    local node, action = start(move())
    local calls, watch = 0, setmetatable({}, { __mode = "k" })
    coroutine.wrap(function()
        local callback = function() calls = calls + 1 end
        watch[callback] = true
        equal(ccrs.onCancel(action, callback), true)
    end)()
    collectgarbage()
    node:stopAllActions()
    equal(calls, 1)
    collectgarbage()
    equal(next(watch), nil)
end)

test("curves, paths and springs", function()
    near(halfway(ccrs.easeWith(move(), function(t) return t * t end)):getPositionX(), 20)
    near(halfway(ccrs.easeCubicBezier(move(), 0.25, 0.1, 0.25, 1)):getPositionX(), 80 * 0.8024)
    near(halfway(ccrs.moveAlong(1, { p(0, 0), p(10, 0), p(100, 0) }, 1)):getPositionX(), 50)
    local bent = halfway(ccrs.moveAlongBezier(1, p(0, 0), { p(0, 40), p(100, 40), p(100, 0) }))
    near(bent:getPositionX(), 50)
    near(bent:getPositionY(), 30)

    local spring = ccrs.Spring:create(0.4, 1)
    equal(spring:setVelocity(p(3, 4)), true)
    equal(spring:getVelocity().y, 4)
    local cursor = start(spring:moveTo(p(100, 0)))
    equal(spring:retarget(p(0, 50)), true)
    spring = nil
    collectgarbage()
    play(4)
    near(cursor:getPositionY(), 50)
end)

test("speeds, laps and ends", function()
    local node, action = start(cc.Repeat:create(move(), 3))
    local heard = {}
    equal(ccrs.onLap(action, function(lap) heard[#heard + 1] = lap end), true)
    equal(ccrs.onComplete(action, function() heard[#heard + 1] = "end" end), true)
    ccrs.setTimeScale(node, 0)
    equal(ccrs.setUnscaled(action, true), true)
    equal(ccrs.setSpeed(action, 4), true)
    play(1)
    equal(table.concat(heard, " "), "1 2 3 end")
end)

test("tweens", function()
    near(halfway(ccrs.moveXTo(1, 30)):getPositionX(), 15)
    near(halfway(ccrs.moveYTo(1, 30)):getPositionY(), 15)
    near(halfway(ccrs.startingFrom("position", p(40, 10), move())):getPositionX(), 60)
    near(halfway(ccrs.startingFrom("rotation", 25, move())):getRotation(), 25)
    near(halfway(ccrs.at(0.25, move())):getPositionX(), 20)
    local both = halfway(ccrs.stagger(0.25, { ccrs.moveXTo(1, 80), ccrs.moveYTo(1, 80) }))
    near(both:getPositionX(), 40)
    near(both:getPositionY(), 20)
    near(halfway(ccrs.moveAlongFacing(1, { p(0, 0), p(0, 100) }, 10)):getRotation(), -80)
    near(halfway(ccrs.moveAlongBezierFacing(1, p(0, 0), { p(9, 9), p(50, 50), p(80, 80) }, 5)):getRotation(), -40)
    for _, swing in ipairs({ ccrs.shake, ccrs.punch }) do
        local node = start(swing(1, "position", p(10, 0), 3))
        play(0.125)
        equal(node:getPositionX() ~= 0 and node:getPositionY(), 0)
        play(1)
        near(node:getPositionX(), 0)
    end
end)

test("an overflow in Rust ends its action, as on a stage", function()
    local node = start(cc.Sequence:create(ccrs.createAction("overflow"), move()))
    play(1)
    near(node:getPositionX(), 0)
end)

test("what Rust has registered", function()
    near(halfway(cc.Sequence:create(ccrs.createAction("slide"), move())):getPositionY(), 25)
    local node = addNode()
    ccrs.attachBehaviour(node, "drift")
    play(1)
    near(node:getPositionX(), 8)
    equal(ccrs.createScene("level"):getName(), "made in Rust")
end)

test("a scene of Lua's, by name", function()
    local made
    equal(ccrs.registerScene("shop", function() made = cc.Scene:create() return made end), true)
    local scene = ccrs.createScene("shop")
    equal(scene, made)
    ccrs.registerScene("broken", function() end)
    has(select(2, pcall(ccrs.createScene, "broken")), "must be a registered scene that can be made")
    has(logged, "ccrs.registerScene: 'create' must return a cc.Scene, not nil")
end)

test("the inspector has each callback's file and line", function()
    local function call() end
    local function update() end
    local function tick() end
    local node = start(cc.Sequence:create(move(), cc.CallFunc:create(call)))
    node:scheduleUpdateWithPriorityLua(update, 0)
    local timer = director:getScheduler():scheduleScriptFunc(tick, 5, false)
    for _, callback in ipairs({ call, update, tick }) do
        local place = "module.lua:" .. debug.getinfo(callback, "S").linedefined
        has(ccrs.inspect(), place)
        has(ccrs.inspectJson(), place)
    end
    director:getScheduler():unscheduleScriptEntry(timer)
end)

test("scenes", function()
    local below, above = director:getRunningScene(), cc.Scene:create()
    director:pushScene(above)
    play(0.125)
    equal(ccrs.getSceneStackDepth(), 2)
    equal(ccrs.getSceneStack()[1], below)
    equal(ccrs.getSceneStack()[2], above)
    equal(ccrs.popScene(function() return 5 end), false)
    has(logged, "ccrs.popScene: 'through' must return a cc.Scene, not number")
    equal(ccrs.popScene(function() error("no way back") end), false)
    has(logged, "no way back")
    equal(ccrs.popScene(function(scene) return cc.TransitionFade:create(0.5, scene) end), true)
    play(2)
    equal(director:getRunningScene(), below)
end)

test("corrections", function()
    local default = table.concat(ccrs.getCorrections(), " ")
    has(default, "repeat-laps color-range")
    ccrs.setCorrections({ "ease-ends", "repeat-laps" })
    local node = cc.Node:create()
    director:getRunningScene():addChild(node)
    ccrs.takeAppliedCorrections()
    node:runAction(cc.Repeat:create(cc.CallFunc:create(function() end), 2))
    play(2)
    equal(table.concat(ccrs.takeAppliedCorrections(), " "), "repeat-laps")
    equal(#ccrs.takeAppliedCorrections(), 0)
    equal(table.concat(ccrs.getCorrections(), " "), "repeat-laps ease-ends")
    ccrs.setCorrections({ "all" })
    has(table.concat(ccrs.getCorrections(), " "), "transitions follow-bounds")
    ccrs.setCorrections({})
    equal(#ccrs.getCorrections(), 0)
    ccrs.setCorrections({ "default" })
    equal(table.concat(ccrs.getCorrections(), " "), default)
end)

test("the inspector and the recording", function()
    equal(ccrs.startRecording(), true)
    local node = start(move())
    node:setName("hero")
    has(ccrs.inspect(), "hero")
    has(ccrs.inspectJson(), '"MoveTo"')
    equal(ccrs.inspect(cc.ActionManager:new()):find("MoveTo"), nil)
    play(2)
    has(ccrs.stopRecording(), "traceEvents")
end)

test("the clone of an action of ours is an interval", function()
    near(halfway(ccrs.easeWith(ccrs.moveXTo(1, 80):clone(), function(t) return t * t end)):getPositionX(), 20)
end)

test("a curve that gives no finite number leaves the position whole", function()
    local node = start(ccrs.easeWith(move(), function(t) return t < 0.6 and 0 / 0 or t end))
    play(0.5)
    near(node:getPositionX(), 40)
    play(0.5)
    near(node:getPositionX(), 80)
end)

test("a callback that has failed is not called again", function()
    local calls = 0
    local function fail()
        calls = calls + 1
        error("on purpose")
    end
    local _, laps = start(cc.Repeat:create(move(), 3))
    ccrs.onLap(laps, fail)
    start(ccrs.easeWith(move(), fail))
    for _ = 1, 4 do play(1) end
    near(calls, 2)
end)

test("a curve that fails cancels the whole run that holds it", function()
    local eased = ccrs.easeWith(move(), function(t) return t < 0.3 and t or error("on purpose") end)
    local node, run = start(cc.Sequence:create(eased, move()))
    local cancels = 0
    ccrs.onCancel(run, function() cancels = cancels + 1 end)
    play(0.25)
    play(1.5)
    near(node:getPositionX(), 20)
    equal(cancels, 1)
end)

test("an error in a callback is reported, and the game goes on", function()
    local node, action = start(ccrs.easeWith(move(), function() return "far" end))
    play(0.5)
    has(logged, "ccrs.easeWith: 'curve' must return a number, not string")
    near(node:getPositionX(), 0)
    node, action = start(move())
    ccrs.onCancel(action, function() ccrs.seek() end)
    node:stopAllActions()
    has(logged, "ccrs.seek: argument #1 'action'")
end)

test("a wrong argument is named, and nothing leaks", function()
    local node, action = start(move())
    local gone, spring = cc.Node:create(), ccrs.Spring:create(1, 1)
    play(0.125)
    local trap = setmetatable({}, { __index = function() error("a trap") end })
    local cases = {
        { "ccrs.pauseTree: argument #1 'node' must be a cc.Node, not nil", ccrs.pauseTree },
        { "#1 'node' must be a cc.Node, not cc.", ccrs.pauseTree, action },
        { "#1 'node' must be a cc.Node, not table", ccrs.pauseTree, {} },
        { "#1 'node' must be a cc.Node, not ", ccrs.pauseTree, io.stdout },
        { "#1 'node' must be a cc.Node, not one that has been destroyed", ccrs.pauseTree, gone },
        { "ccrs.pauseTree: argument #2 is one too many", ccrs.pauseTree, node, true },
        { "#2 'scale' must be a number, not string", ccrs.setTimeScale, ccrs, node, "2" },
        { "#2 'scale' must be 0 or more, not -1", ccrs.setTimeScale, node, -1 },
        { "#2 'seconds' must be a finite number", ccrs.seek, action, 0 / 0 },
        { "#2 'scales' must be a boolean, not number", ccrs.setTreeScalesTimers, node, 1 },
        { "#2 'callback' must be a function, not nil", ccrs.onCancel, action },
        { "#4 'x2' must be from 0 to 1, not 2", ccrs.easeCubicBezier, action, 0, 0, 2, 1 },
        { "#2 'positions' must be a list of points, not an empty one", ccrs.moveAlong, 1, {} },
        { "not one with another entry at 2", ccrs.moveAlong, 1, { p(0, 0), { x = 1 } } },
        { "a trap", ccrs.moveAlong, 1, { p(0, 0), trap } },
        { "#3 'curve' must be three points, not 1", ccrs.moveAlongBezier, 1, p(0, 0), { p(0, 0) } },
        { "#1 'names' must be a list of the names of corrections, not one with 'x'", ccrs.setCorrections, { "x" } },
        { "#2 'property' must be a property such as 'position' or 'scale', not 'pos'", ccrs.shake, 1, "pos", 1, 1 },
        { "#3 'amount' must be a table with a finite r, not one without", ccrs.punch, 1, "color", p(0, 0), 1 },
        { "#4 'swings' must be a whole number from 1", ccrs.punch, 1, "scale", 1, 1.5 },
        { "#2 'actions' must be a list of cc.FiniteTimeAction, not one with", ccrs.stagger, 1, { action, node } },
        { "#1 'name' must be a registered action that can be made, not 'lost'", ccrs.createAction, "lost" },
        { "#1 'name' must be a name, not a string with a zero byte", ccrs.createScene, "level\0" },
        { "#2 'name' must be a registered behaviour", ccrs.attachBehaviour, node, ("long"):rep(20) },
        { "#1 'manager' must be a cc.ActionManager", ccrs.inspect, node },
        { "ccrs.Spring:create: argument #1 'period' must be above 0", ccrs.Spring.create, ccrs.Spring, 0, 1 },
        { "ccrs.Spring:moveTo: 'self' must be a ccrs.Spring", spring.moveTo, node, p(0, 0) },
        { "ccrs.Spring:moveTo: argument #1 'goal' must be a point, not nil", spring.moveTo, spring },
    }
    collectgarbage()
    local count = countAllocations or function() return 0 end
    local before
    -- In the first round Rust meets the node, and keeps a record of it.
    for _ = 1, 2 do
        before = count()
        for _, case in ipairs(cases) do
            local passed, message = pcall(unpack(case, 2))
            equal(passed, false)
            has(message, case[1])
        end
    end
    equal(count(), before)
end)

test("the annotations have the module's functions, and no others", function()
    local here = debug.getinfo(1, "S").source:match("^@(.*)/")
    local annotated = setfenv(assert(loadfile(here .. "/../../bindings/lua/ccrs.lua")), {})()
    local function names(...)
        local all = {}
        for _, functions in ipairs({ ... }) do
            for name in pairs(functions) do all[#all + 1] = name end
        end
        table.sort(all)
        return table.concat(all, " ")
    end
    equal(names(annotated), names(ccrs))
    equal(names(annotated.Spring), names(ccrs.Spring, getmetatable(ccrs.Spring:create(1, 1)).__index))
end)

for _, it in ipairs(tests) do
    director:replaceScene(cc.Scene:create())
    play(0.25)
    local passed, message = pcall(it.body)
    if not passed then error(it.name .. ": " .. tostring(message), 0) end
end

-- These are still running when Lua is closed.
local _, last = start(ccrs.easeWith(move(), function(t) return t end))
ccrs.onCancel(last, function() end)
