-- Sets off the shells, and counts the
-- crates that have been knocked over.

local BLAST, FORCE = 3, 110
local score = scene:find("Score")
local crates, began = {}, 0
scene:find("Screen").visible = true

for i, crate in ipairs(node:children("Model")) do
  crates[i] = { node = crate, home = crate.position,
    turn = crate.rotation }
end

local function explode(point)
  local blast = node:spawn("Effect", {
    name = "Explosion", loop = false, size = 1.4,
    asset = "@demo/effects.rlb:explosion.exp",
    seed = math.random(1000),
  })
  blast.worldPosition = point
  after(4, function() blast:remove() end)

  for _, crate in ipairs(crates) do
    if crate.node.exists then
      local away = crate.node.worldPosition - point
      local share = 1 - away:length() / BLAST
      if share > 0 then
        local kick = away:unit() + vec(0, 0, 0.6)
        crate.node:push(kick * FORCE * share, point)
      end
    end
  end
end

-- Three shells near one of the Ash's
-- units or buildings destroy it.
local ash, hits = scene:find("Ash"), {}
local function damage(point)
  if not (ash and ash.exists) then return end
  for _, foe in ipairs(ash:children("MissionObject")) do
    if (foe.worldPosition - point):length() < 2 * BLAST then
      hits[foe.id] = (hits[foe.id] or 0) + 1
      if hits[foe.id] == 3 then foe:destroy() end
    end
  end
end

local function restack()
  began = now()
  for _, crate in ipairs(crates) do
    if crate.node.exists then
      crate.down = false
      crate.node.position = crate.home
      crate.node.rotation = crate.turn
      crate.node.velocity = vec()
      crate.node.angularVelocity = vec()
    end
  end
end

-- Contacts bubble up from the shells.
function handle(event)
  local shell = event.target
  if event.name == "contact" and shell.exists
    and shell.name == "Shell" then
    shell:remove()
    explode(event.point)
    damage(event.point)
  end
end

local shown
function update()
  if input.pressed("KeyR") then restack() end
  local down = 0
  for _, crate in ipairs(crates) do
    crate.down = crate.down or not crate.node.exists
      or (crate.node.position - crate.home):length() > 0.6
    if crate.down then down = down + 1 end
  end
  if down == shown then return end
  shown = down
  score.text = down < #crates
    and ("Crates  %d / %d"):format(down, #crates)
    or ("All down in %.1f s. Press R."):format(now() - began)
end
