- name: the host guards
  p1: {play: [A = character, Praetorian Guard (on A)]}
  steps:
    - lacks: [use Praetorian Guard]
  expect: {A: Guardian, Pawn2: not Guardian}

- name: a host that has the keyword already guards once
  p1: {play: [Wall = red character; Guardian, Praetorian Guard (on Wall)]}
  p2: {pool: [2RD, 1MD]}
  steps:
    - p1: [activate Wall, pick 2RD]
  expect: {Wall: damage 2, p2: {pool: [1MD]}, next: p2}

- name: a host that guards against two dice still takes two at most
  p1: {play: [Wall = red character; Guardian 2, Praetorian Guard (on Wall)]}
  p2: {pool: [2RD, 1MD, 1ID]}
  steps:
    - p1: [activate Wall, pick 2RD, pick 1MD]
  expect: {Wall: damage 3, p2: {pool: [1ID]}, next: p2}
