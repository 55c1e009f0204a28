- name: one yellow character resolves one die
  p1: {play: [A = yellow character], pool: [yellow 1R, yellow 2R, 3R], hand: [Quick Thinking]}
  steps:
    - p1: [play Quick Thinking]
    - offers: [resolve 1R, resolve 2R, done]
    - p1: [resolve 2R]
  expect: {p1: {resources: 2}, next: p2}

- name: two characters resolve a die with its modifier
  p1: {play: [A = yellow character, B = yellow character], hand: [08141], pool: [yellow 2MD, yellow +1MD, red +3MD]}
  steps:
    - p1: [play Quick Thinking, resolve 2MD]
    - offers: [pick +1MD, done]
    - p1: [pick +1MD, pick Pawn2]
  expect: {Pawn2: damage 3, next: p2}

- name: an opponent's Yellow character is not spotted
  p1: {hand: [08141], pool: [yellow 2R]}
  p2: {play: [B = yellow character]}
  steps:
    - p1: play Quick Thinking
  expect: {p1: {resources: 0}, next: p2}

- name: one character leaves no room for a modifier
  p1: {play: [A = yellow character], hand: [08141], pool: [yellow 2MD, yellow +1MD]}
  steps:
    - p1: [play Quick Thinking, resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: 1}}
