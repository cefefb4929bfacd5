-- Runs in Play. `node` is its parent.

function update(seconds)
  if input.pressed("Space") then
    print("Hello from", node)
  end
end
