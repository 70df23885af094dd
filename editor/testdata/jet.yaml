# A jet in the base format, with the old spellings.
name: jet
description: "a short jet"   # quoted on purpose

image: { image_from: sheet, image_id: 3 }
blend: additive

animation:
  duration:
    value: 0.4
    range: { min: 0.3, max: 0.5 }  # seconds
  position:
    type: polar
    angle: { min: 1.45, max: 1.69 }
    distance: { min: 90, max: 170 }
    easing: Linear
  alpha: { start: 1.0, end: 0.0, easing: InQuad }
  scale: { start: 1.3, end: 0.2, easing: out_quad }
  color:
    start_r: 0.613
    start_g: 0.8
    start_b: 1.0
    end_r: 1.0
    end_g: 0.45
    end_b: 0.1

spawn:
  interval: 1
  particles_per_spawn: 12   # a dense stream
  max_particles: 250000     # far past the slider's end
  is_loop: true
  life_time: 300
