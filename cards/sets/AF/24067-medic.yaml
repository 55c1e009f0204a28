- name: its special heals, and exhausting it heals again
  p1: {play: [Hero = character (damage 3), Medic (on Hero)], pool: [Medic Sp]}
  steps:
    - p1: [resolve Medic Sp, pick Hero, yes, pick Hero]
  expect: {Hero: damage 1, Medic: exhausted, next: p2}

- name: healing nothing triggers nothing
  p1: {play: [Medic (on Pawn1)], pool: [Medic Sp]}
  steps:
    - p1: [resolve Medic Sp, pick Pawn1]
  expect: {next: p2}

- name: an opponent's healing does not trigger it, but yours on their character does
  p1: {play: [A = character (damage 3), It = 24067 (on A)], hand: ["Aid = event cost 0; play: heal 1 from opponent.characters"]}
  p2: {play: [B = character (damage 1)], hand: ["Pity = event cost 0; play: heal 1 from opponent.characters"]}
  turn: p2
  steps:
    - p2: play Pity
    - p1: [play Aid, "yes", pick A]
  expect: {A: damage 1, B: damage 0, It: exhausted}
