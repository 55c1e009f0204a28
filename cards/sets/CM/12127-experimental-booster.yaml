- name: a blank destroys an empty vehicle
  luck: [Booster -]
  p1: {play: [A = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -], hand: [Booster = 12127], resources: 1}
  p2: {claimed: true}
  steps:
    - p1: [play Booster, activate Ship]
  expect: {Ship: in discard}

- name: a pilot saves it
  luck: [Booster -]
  p1: {play: [Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -, A = character (piloting Ship), Booster = 12127 (on Ship)]}
  steps:
    - p1: activate Ship
  expect: {Ship: in play}

- name: a pilot who boards before the ability resolves saves it
  luck: [Booster -]
  script: |
    card X1 "Order"
      event cost 0
      play:
        activate you.characters
        activate you.supports
  p1:
    play: [A = character; Piloting, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -, Booster = 12127 (on Ship)]
    hand: [Order = X1]
  steps:
    - p1: [play Order, "yes"]
  expect: {Ship: in play piloted}

- name: a vehicle that has gone back to the hand stays there
  luck: [Booster -, Racer -]
  p1: {play: [A = character, Racer = 07153, Booster = 12127 (on Racer)]}
  steps:
    - p1: [activate Racer, ability Racer]
  expect: {Racer: in hand}

- name: being turned to a blank is harmless, but an opponent's reroll is not
  p1: {play: [A = character, Jet = support vehicle, It = 12127 (on Jet)], pool: [It 1ID]}
  p2: {hand: ["Twist = event cost 0; play: turn opponent.pool to showing blank", "Shake = event cost 0; play: reroll opponent.pool"]}
  turn: p2
  luck: [It -]
  steps:
    - p2: play Twist
    - expect: {Jet: in play}
    - p1: pass
    - p2: play Shake
  expect: {Jet: in discard, It: in discard}
