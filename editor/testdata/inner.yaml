params: [{ name: heat, value: 1, max: 4 }, { name: team, color: white }]
spawn: { rate: 10 }
drive: { size: { by: heat } }
