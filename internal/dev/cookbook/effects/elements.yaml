use: fireball.yaml
params: [{ name: element, value: 0, max: 2, description: "0 is fire, 1 frost and 2 venom." }]
drive:
  hue: { by: element, keys: [{ at: 0, value: 0deg }, { at: 0.5, value: 180deg }, { at: 1, value: 80deg }] }
