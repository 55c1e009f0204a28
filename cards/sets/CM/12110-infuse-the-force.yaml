- name: a Sith apprentice strikes and draws
  p1: {play: [A = character sith apprentice], hand: [Infuse = 12110], resources: 1}
  steps:
    - p1: [play Infuse, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {hand: 1}, next: p2}

- name: a Jedi shields
  p1: {play: [A = character jedi], hand: [Infuse = 12110], resources: 1}
  steps:
    - p1: [play Infuse, pick A]
  expect: {A: shields 1, p1: {hand: 0}, next: p2}

- name: in the FFG editions a failed spot spoils the whole card
  rules: ffg-revised
  p1: {play: [A = character apprentice], hand: [Event = 12110], resources: 3}
  steps:
    - p1: play Event
  expect: {p1: {hand: 0}, next: p2}

- name: opposing characters are not spotted
  p1: {hand: [It = 12110], resources: 1, play: [A = character apprentice]}
  p2: {play: [B = character sith jedi]}
  steps:
    - p1: play It
  expect: {B: damage 0 shields 0, p1: {hand: 1}, next: p2}
