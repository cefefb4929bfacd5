-- Counts for the player who touches it.

local worth = property("worth", 1)

function handle(event)
  if event.name == "contact" and event.other.name == "Player" then
    node:find("Ring"):play()
    scene:emit("scored", worth)
    node:remove()
  end
end
