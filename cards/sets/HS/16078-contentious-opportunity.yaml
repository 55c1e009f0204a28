- name: a blue character's removed die returns
  p1: {play: [A = blue character die 1MD 2RD 3ID 1Sh 1R -, B = red character die 1MD 2RD 3ID 1Sh 1R -], hand: [Contentious Opportunity], pool: [A 2RD, B 2RD]}
  p2: {play: ["Jam = support; action: remove opponent.pool"]}
  turn: p2
  luck: [A 1R]
  steps:
    - p2: use Jam
    - p1: play Contentious Opportunity
  expect: {p1: {pool: [A 1R]}, next: p2}

- name: a master may resolve it
  p1: {play: [A = blue character, Form = 16084 (on A)], hand: [Contentious Opportunity], pool: [Form 1MD]}
  p2: {play: ["Jam = support; action: remove opponent.pool"]}
  turn: p2
  luck: [Form 1R]
  steps:
    - p2: use Jam
    - p1: [play Contentious Opportunity, "yes"]
  expect: {p1: {resources: 1}}

- name: a character that inherits the upgrade did not lose its die
  p1: {play: [A = red character, B = blue character, "Gun = upgrade die 1MD 2RD 3ID 1Sh 1R -; Redeploy (on A)"], hand: [Contentious Opportunity], pool: [Gun 2RD]}
  p2: {play: [Jam]}
  script: |
    card X1 "Jam"
      support
      cost 0
      action:
        remove opponent.pool
        defeat opponent.characters red
  turn: p2
  steps:
    - p2: use Jam
    - p1: ["yes", play Contentious Opportunity]
  expect: {Gun: on B, p1: {pool: []}}

- name: during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {play: [A = character, B = blue character die 1MD 1RD 1Sh 1R - -], hand: [It = 16078], pool: [B 1R]}
  p2: {play: ["Truce = support; action: by opponent: gain 1 action", "Jammer = support; action: remove opponent.pool"]}
  steps:
    - p2: use Jammer
    - p1: activate A
    - p2: use Truce
    - p1: play It
  expect: {p1: {pool: 1}}

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        by opponent: roll opponent.characters.dice
        remove opponent.pool
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 16078, Filler], resources: 1}
  p2: {controls: true, play: [Twice]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - p1: play It
  expect: {p1: {pool: []}}

- name: an upgrade's die returns, but not that of a character who is not Blue
  p1: {hand: [It = 16078], play: [A = blue character, Gun = red upgrade die 1RD 2MD 1F 1Sh 1R - (on A), R = red character, Saber = blue upgrade die 1RD 2MD 1F 1Sh 1R - (on R)], pool: [Gun 1R, Saber 1R]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  turn: p2
  luck: [Gun 2MD]
  steps:
    - p2: play Sweep
    - p1: play It
  expect: {p1: {pool: [Gun 2MD]}, next: p2}

- name: Grogu can be spotted, but his die is no character die
  turn: p2
  p1: {play: [A = character, Grogu = 24077], hand: [It = 16078], pool: [Grogu 2F]}
  p2: {hand: ["Swat = event cost 0; play: remove opponent.pool"]}
  steps:
    - p2: play Swat
    - p1: play It
  expect: {p1: {pool: []}}

- name: an opponent's character that can be spotted has its die rolled into your pool
  turn: p2
  p1: {play: [A = character witch], hand: [Magical Ichor], resources: 1}
  p2:
    play: [B = blue character die 1MD 2RD 3ID 1Sh 1R -]
    pool: [B 1MD]
    discard: [It = 16078]
    battlefield: 15073
  luck: [B 2RD]
  steps:
    - p2: [use Defensive Perimeter, pick B]
    - p1: play Magical Ichor
  expect: {p1: {pool: [B 2RD]}}
