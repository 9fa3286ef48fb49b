-- The workloads of controls.cpp through the Lua module. It prints nanoseconds for each node.
local director = cc.Director:getInstance()
local LONG = 1e5

local function longMove() return cc.MoveTo:create(LONG, { x = 1000, y = 0 }) end

local function restart(it, action)
    it.node:stopAllActions()
    it.action = it.node:runAction(action)
end

local points = { { x = 0, y = 0 }, { x = 90, y = 10 }, { x = 20, y = 80 }, { x = 200, y = 200 } }
local workloads = {
    { "lua-start", function(it) restart(it, longMove()) end },
    { "lua-start-path", function(it) restart(it, ccrs.moveAlong(LONG, points)) end },
    { "lua-pause", function(it) return ccrs.pause(it.action), ccrs.resume(it.action) end },
    { "lua-seek", function(it, number) ccrs.seek(it.action, number % 100) end },
    { "lua-finish", function(it) ccrs.finish(it.node:runAction(longMove())) end },
}

for _, count in ipairs({ 10, 10000 }) do
    for _, workload in ipairs(workloads) do
        local root, runners, steps, best = cc.Node:create(), {}, 20000 / count, math.huge
        director:getRunningScene():addChild(root)
        for at = 1, count do
            runners[at] = { node = cc.Node:create() }
            root:addChild(runners[at].node)
            restart(runners[at], longMove())
        end
        for _ = 1, 5 do
            local began = os.clock()
            for number = 1, steps do
                for _, it in ipairs(runners) do workload[2](it, number) end
            end
            best = math.min(best, (os.clock() - began) * 1e9 / steps / count)
            director:mainLoop(0)
        end
        print(string.format("%s-%d %.1f", workload[1], count, best))
        root:removeFromParent()
    end
end
