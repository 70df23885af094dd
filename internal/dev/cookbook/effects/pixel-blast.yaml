use: explosion.yaml
scale: 0.17
render:
  pixel: { size: 1, fps: 15, palette: ["#fff2b4", "#ffc040", "#f5742a", "#a0321e", "#4e3c48", "#6e6478"] }
