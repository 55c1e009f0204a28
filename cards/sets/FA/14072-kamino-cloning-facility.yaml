- name: each red die of yours may add a token
  p1: {play: [Rex = red character, Kamino Cloning Facility], pool: [red character 1R, red support 2R, blue character 3R]}
  p2: {pool: [red character 4R]}
  steps:
    - p1: [resolve 1R, "yes", resolve 2R, "no", resolve 3R]
    - p2: resolve 4R
  expect: {Kamino Cloning Facility: resources 1, p1: {resources: 6}, next: p1}

- name: eleven tokens and two resources add a common trooper of the team's side
  p1:
    play: [Rex = hero red character, Kamino Cloning Facility (resources 11)]
    aside: [A = hero red character trooper, B = hero yellow character trooper, Foe = villain red character trooper, Named = unique hero red character trooper, Ace = hero red character pilot, Squad = hero red support trooper]
    resources: 2
  steps:
    - p1: use Kamino Cloning Facility
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: in play ready not elite, Kamino Cloning Facility: in discard, p1: {resources: 0}}

- name: ten tokens are too few
  p1: {play: [Rex = hero red character, Kamino Cloning Facility (resources 10)], aside: [A = hero red character trooper], resources: 2}
  steps:
    - lacks: [use Kamino Cloning Facility]

- name: its tokens do not pay the two resources
  p1: {play: [Rex = hero red character, Kamino Cloning Facility (resources 13)], aside: [A = hero red character trooper], resources: 1}
  steps:
    - lacks: [use Kamino Cloning Facility]

- name: a red modifier is a red die resolved
  p1: {play: [Rex = red character, Kamino Cloning Facility], pool: [blue character 1R, red support +2R]}
  steps:
    - p1: [resolve 1R, pick +2R, "yes"]
  expect: {Kamino Cloning Facility: resources 1, p1: {resources: 3}}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 14072 (resources 11), Order], resources: 2}
  steps:
    - p1: use Order
  expect: {It: in aside, p1: {resources: 2}, next: p2}

- name: a neutral team adds only a neutral trooper
  p1:
    play: [Rex = red character, Kamino Cloning Facility (resources 11)]
    aside: [A = hero red character trooper, B = red character trooper, C = villain red character trooper]
    resources: 2
  steps:
    - p1: use Kamino Cloning Facility
  expect: {B: in play, A: in aside, C: in aside}
