- name: the opposing die rolls lower
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID, upgrade 2RD]}
  luck: [Pig 1Dr, Foe -]
  steps:
    - p1: use Pig
  expect: {Foe: damage 2, Pig: damage 0, p1: {pool: 1, resources: 0}}

- name: on a tie he may take the blow for a resource
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID]}
  luck: [Pig 1Dr, Foe 1R]
  steps:
    - p1: [use Pig, pick Pig]
  expect: {Pig: damage 2, p1: {pool: 0, resources: 1}}

- name: one die alone hurts nobody
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  steps:
    - p1: use Pig
  expect: {Pig: damage 0}

- name: a die that cannot be rerolled is not chosen
  p1: {play: [Pig = 16026, "Lock = support; ongoing: dice red cannot be rerolled"], pool: [Pig 1MD]}
  p2: {play: [Stuck = red character die 1MD 2RD 3ID 1Sh 1R -, Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Stuck 3ID, Foe 3ID]}
  luck: [Pig 1Dr, Foe -]
  steps:
    - p1: use Pig
  expect: {Foe: damage 2}

- name: a blow that Decoy takes from him earns nothing
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  p2: {play: [Foe = yellow character die 1MD 2RD 3ID 1Sh 1R -, 08105 (on Foe)], pool: [Foe 3ID]}
  luck: [Pig -, Foe 1R]
  steps:
    - p1: use Pig
    - p2: "yes"
  expect: {Foe: damage 2, p1: {pool: 1, resources: 0}}

- name: a blow that is blocked was still dealt
  p1: {play: [Pig = 16026, "Wall = support; before you.characters is damaged: block 2"], pool: [Pig 1MD]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID]}
  luck: [Pig -, Foe 1R]
  steps:
    - p1: use Pig
  expect: {Pig: damage 0, p1: {pool: 0, resources: 1}}

- name: a tie with a set-aside die leaves only him to take the blow
  turn: p2
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  p2: {play: [Foe = character, "Call = support; action: roll a die of card 09020"]}
  luck: [1RD, Pig -, "-"]
  steps:
    - p2: use Call
    - p1: use Pig
  expect: {Pig: damage 2, p1: {resources: 1}, next: p2}

- name: his own die in an opponent's pool cannot stand for both dice
  p1: {play: [Fighter = 16026]}
  p2: {play: [Foe = character die 1RD 2RD 1MD 1Sh 1R -], pool: [Fighter 1MD, Foe 2RD]}
  luck: [Fighter 3MD1, Foe 1RD]
  steps:
    - p1: use Fighter
  expect: {Foe: damage 2}

- name: an elite fighter rerolls one die and removes that one
  p1: {play: [Pig = 16026 (elite)], pool: [Pig 1MD, Pig 1Dr]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 1R]}
  luck: [Pig +2MD, Foe 3RD]
  steps:
    - p1: [use Pig, pick Pig 1MD]
  expect: {Pig: damage 2, Foe: damage 0, p1: {resources: 1, pool: [Pig 1Dr]}}
