- name: it leaves to strike past shields
  p1: {play: [A = character, It = 09067], pool: [It Sp]}
  p2: {play: [F = character (shields 2)]}
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: damage 3, shields 2
    p1: {deck: 11}

- name: it cannot stay beside Yoda
  p1: {hand: [It = 09067], resources: 2, play: [Yoda]}
  steps:
    - p1: play It
  expect:
    It: in discard

- name: an opponent's Yoda does not banish it, and an opponent who resolves the special sends it to its owner's deck
  turn: p2
  p1: {play: [A = character (shields 1), Spirit = 09067], pool: [Spirit Sp]}
  p2: {play: ["05033", B = scoundrel character], hand: [Rob = 09042], resources: 3}
  steps:
    - p2: [play Rob, pick A]
  expect: {A: damage 3 shields 1, p1: {deck: 11}, p2: {deck: 10}}
