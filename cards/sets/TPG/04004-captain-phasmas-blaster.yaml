- name: it outlives Phasma
  turn: p2
  p1: {play: [Captain Phasma = blue character, B = character, Captain Phasma's Blaster (on Captain Phasma)]}
  p2: {hand: ["K = event cost 0; play: defeat characters blue"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {Captain Phasma's Blaster: not Redeploy on B}
