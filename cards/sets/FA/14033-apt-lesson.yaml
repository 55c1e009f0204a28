- name: a blue character die turns, and a move is paid for from the hand or the discard pile
  p1:
    play: [Jedi = blue character die 1MD 2MD 3MD 1Sh 1R -]
    pool: [Jedi 1MD, blue upgrade 1R, red character 1F]
    hand: [Apt Lesson, A = event move cost 0, C = event cost 0]
    discard: ["B = event move cost 1; play: give 1 shield to you.characters"]
    resources: 2
  steps:
    - p1: [play Apt Lesson, side 3MD, "yes"]
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {Jedi: shields 1, p1: {resources: 0}}

- name: with no die to turn no move is played
  p1: {hand: [Apt Lesson, A = event move cost 0], resources: 1}
  steps:
    - p1: play Apt Lesson
  expect: {A: in hand, next: p2}

- name: the reprint offers only moves that can be paid for, from your own cards
  p1:
    play: [A = blue character die 1MD 2RD 3ID 1Sh 1R -]
    pool: [A 1MD, blue upgrade 2MD]
    hand: [It = 20215, Dear = event move cost 2]
    discard: ["Cheap = event move cost 1; play: gain 3 resources"]
    resources: 2
  p2: {discard: [Theirs = event move cost 0]}
  steps:
    - p1: [play It, side 2RD, "yes"]
  expect: {Cheap: in discard, Dear: in hand, p1: {resources: 3}, next: p2}
