# mistake: blade: true => blade: false
# mistake: inherit_color: true => inherit_color: false
# mistake: end: 0.9 => end: 0.85
spawn: { bursts: [{ count: 1 }] }
animation: { duration: 1, color: "#80ffc0", rotation: { start: 0, end: 12 }, position: { type: orbit, radius: 15, angular_speed: 12 } }
trail:
  enabled: true
  mode: particle
  blade: true
  inherit_color: true
  width: { start: 50, end: 20 }
  alpha: 1
  max_point_age: 0.4
  material: { noise: { type: streaks }, erode: { start: 0, end: 0.9 } }
