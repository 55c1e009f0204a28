- name: it outlives Phasma
  turn: p2
  p1: {play: [Captain Phasma = blue character, B = character, Captain Phasma's Blaster (on Captain Phasma)]}
  p2: {hand: ["K = event cost 0; play: defeat characters blue"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {Captain Phasma's Blaster: not Redeploy on B}

- name: it redeploys from another Phasma, but not again from her heir
  p1: {play: ["01001 (damage 10)", A = character (damage 9), B = character, Captain Phasma's Blaster (on Captain Phasma)]}
  p2: {pool: [2RD, 1RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Captain Phasma]
    - p1: [yes, pick A]
    - p2: [resolve 1RD, pick A]
  expect: {Captain Phasma's Blaster: in discard}
