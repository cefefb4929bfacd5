-- Fires at the pointer while the left
-- button or Space is down.

local SPEED, RELOAD, GRAVITY = 45, 0.35, 9.81
local range = scene:find("Range")
local driver = node:find("Driver")
local ready, side = 0, 1

local function target(turret, turn)
  local eye, ahead = input.ray()
  if not eye then
    return turret + turn * vec(0, 15, -1.5)
  end
  local hit = raycast(eye, ahead, 200, node)
  return hit and hit.point or eye + ahead * 200
end

function update()
  local firing = input.down("MouseLeft")
    or input.down("Space")
  if not firing or now() < ready then return end
  local turret, turn = node:part("turret")
  if not (turret and driver.enabled) then return end
  ready, side = now() + RELOAD, -side

  local muzzle = turret + turn * vec(0.86 * side, 1.9, 0.4)
  local way = target(turret, turn) - muzzle
  local flight = math.min(way:length() / SPEED, 2)
  local shell = range:spawn("Primitive", {
    name = "Shell", shape = "sphere",
    colour = vec(1, 0.85, 0.3),
    scale = vec(0.3, 0.3, 0.3),
  })
  shell.worldPosition = muzzle
  shell:spawn("Body", { mass = 4 })
  shell.velocity = way:unit() * SPEED
    + vec(0, 0, GRAVITY * flight / 2)
  after(5, function() shell:remove() end)
end
