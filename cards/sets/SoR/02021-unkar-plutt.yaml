- name: dice worth three discard a random card and earn its cost
  luck: [A]
  p1: {play: [Unkar Plutt], pool: [1RD, 2MD, 1R]}
  p2: {hand: [A = event cost 4, B = event cost 1]}
  steps:
    - p1: [use Unkar Plutt, pick 1RD]
    - offers: [pick 2MD, pick 1R]
    - p1: [pick 2MD, done]
  expect:
    p1: {pool: [1R], resources: 4}
    p2: {hand: [B]}

- name: more dice than needed may go
  p1: {play: [Unkar Plutt], pool: [3RD, "-"]}
  steps:
    - p1: [use Unkar Plutt, pick 3RD, pick -]
  expect:
    p1: {pool: [], resources: 0}

- name: two is too little
  p1: {play: [Unkar Plutt], pool: [1RD, 1R]}
  p2: {pool: [3RD]}
  steps:
    - lacks: [use Unkar Plutt]

- name: dice that cannot be removed do not make up the three, and cost no others
  p1:
    play: [Unkar Plutt, Ship = support vehicle die 2R 1RD - - - -, Hold = 18084 (on Ship)]
    pool: [Ship 2R, 1RD, 3MD]
  p2: {hand: [A = event cost 4]}
  steps:
    - p1: use Unkar Plutt
    - offers: [pick 1RD, pick 3MD]
    - p1: pick 1RD
  expect:
    p1: {pool: [Ship 2R], resources: 4}

- name: only one die of a character with Resilience can be among them
  p1:
    play: [Unkar Plutt, Tough = character die 2RD 1MD - - - -; Resilience (elite)]
    pool: [Tough 2RD, Tough 1MD, 1R, 1Sh]
  steps:
    - p1: [use Unkar Plutt, pick Tough 2RD]
    - offers: [pick 1R, pick 1Sh]
    - p1: pick 1R
    - offers: [done, pick 1Sh]

- name: a die that cannot be removed is not offered
  p1:
    play: [Unkar Plutt, Ship = support vehicle die 2R 1RD - - - -, Hold = 18084 (on Ship)]
    pool: [Ship 2R, 1RD]
  steps:
    - lacks: [use Unkar Plutt]

- name: an empty hand earns nothing, and modifiers count toward the three
  p1: {play: [It = 02021], pool: [+2RD, 1Sh]}
  steps:
    - p1: [use It, pick +2RD]
  expect: {p1: {pool: [], resources: 0}}

- name: a card that is played before it can be discarded earns nothing
  p1: {play: [Unkar = 02021], pool: [3MD]}
  p2: {hand: [Anticipation]}
  steps:
    - p1: use Unkar
    - p2: "yes"
  expect: {p1: {resources: 0, pool: []}, Anticipation: in discard}
