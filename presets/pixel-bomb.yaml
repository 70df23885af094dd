name: pixel-bomb
description: The explosion as chunky pixel art, in sixteen colours at fifteen frames a second.
render:
  pixel:
    size: 3
    fps: 15
    palette: ["#ffffff", "#fff2b4", "#ffd23c", "#ffa21e", "#f56e14", "#d2400e", "#a02814", "#6e1c18",
              "#22182a", "#342834", "#4a3434", "#4e4656", "#6e6478", "#968ea0", "#c0bac8", "#70402c"]
    outline: "#22182a"
layers:
  # `render.pixel` turns any effect into pixel art, and its cues still reach the game.
  - name: blast
    use: explosion.yaml
