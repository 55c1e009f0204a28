- name: stolen resources come back
  p1: {hand: [Contraband Seizure], resources: 2}
  p2: {play: ["Rob = support; action: take 2 resources from opponent"], resources: 1}
  turn: p2
  steps:
    - p2: use Rob
    - p1: play Contraband Seizure
  expect: {p1: {resources: 2, hand: 1}, p2: {resources: 1}}

- name: disrupted ones do not
  p1: {hand: [Contraband Seizure], resources: 2}
  p2: {pool: [2Dr], resources: 1}
  turn: p2
  steps:
    - p2: resolve 2Dr
    - p1: play Contraband Seizure
  expect: {p1: {resources: 0, hand: 1}}

- name: of several thieves, the second returns only their share
  p1: {hand: [Contraband Seizure], resources: 6}
  p2: {play: ["A = support; action: take 1 resource from opponent"]}
  turn: p2
  p3: {play: ["B = support; action: take 2 resources from opponent"]}
  p4: {play: ["C = support; action: take 3 resources from opponent"]}
  steps:
    - p2: use A
    - p3: [use B, pick p1]
    - p4: [use C, pick p1]
    - p1: [play Contraband Seizure, pick p3]
  expect: {p1: {resources: 2}}

- name: and so does the third
  p1: {hand: [Contraband Seizure], resources: 6}
  p2: {play: ["A = support; action: take 1 resource from opponent"]}
  turn: p2
  p3: {play: ["B = support; action: take 2 resources from opponent"]}
  p4: {play: ["C = support; action: take 3 resources from opponent"]}
  steps:
    - p2: use A
    - p3: [use B, pick p1]
    - p4: [use C, pick p1]
    - p1: [play Contraband Seizure, pick p4]
  expect: {p1: {resources: 3}}

- name: during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {play: [A = character], hand: [It = 16054], resources: 2}
  p2: {play: ["Truce = support; action: by opponent: gain 1 action", "Jammer = support; action: take 2 resources from opponent"]}
  steps:
    - p2: use Jammer
    - p1: activate A
    - p2: use Truce
    - p1: play It
  expect: {p1: {resources: 2}}

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        take 1 resource from opponent
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 16054, Filler], resources: 1}
  p2: {controls: true, play: [Twice]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - p1: play It
  expect: {p1: {resources: 1}}

- name: with no theft it only draws
  p1: {hand: [Contraband Seizure]}
  p2: {resources: 2}
  steps:
    - p1: play Contraband Seizure
  expect: {p1: {hand: 1, resources: 0}}

- name: with three players, the thief must be the one taken from
  turn: p3
  p1: {hand: [Contraband Seizure], resources: 2}
  p2: {resources: 2}
  p3: {play: ["Rob = support; action: take 2 resources from opponent"]}
  steps:
    - p3: [use Rob, pick p1]
    - p1: play Contraband Seizure
  expect: {p1: {resources: 2, hand: 1}, p3: {resources: 0}}
