- name: activating plays a cheaper blue card
  p1: {play: [Beru Lars], hand: [Hut = blue support cost 1, Den = yellow support]}
  steps:
    - p1: [activate Beru Lars, "yes"]
  expect: {Hut: in play}

- name: claiming draws
  p1: {play: [Beru Lars (damage 1)], battlefield: Field = battlefield}
  steps:
    - p1: [claim, "yes"]
  expect: {p1: {hand: 1}, Beru Lars: damage 1}

- name: and heals beside her husband
  p1: {play: [Beru Lars (damage 1), Owen Lars = yellow character], battlefield: Field = battlefield}
  steps:
    - p1: [claim, "no", pick Beru Lars]
  expect: {p1: {hand: 0}, Beru Lars: damage 0}

- name: an opponent's claim gives nothing
  p1: {play: [Beru Lars (damage 1), Owen Lars = yellow character], battlefield: Field = battlefield}
  turn: p2
  steps:
    - p2: claim
  expect: {p1: {hand: 0}, Beru Lars: damage 1, next: p1}
