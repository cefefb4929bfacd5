-- Keeps the score, and ends the level at the flag.

local label = property("label")
local coins, won = 0, false

scene:connect("scored", function(worth)
  coins = coins + worth
  label.text = string.format("Coins: %d", coins)
end)

function handle(event)
  if event.name == "contact" and event.other.name == "Player" and not won then
    won = true
    label.text = string.format("You made it, with %d coins!", coins)
  end
end
