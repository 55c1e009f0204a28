- name: it undoes an effect's exhausting
  p1: {play: [Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -, Hut = support], hand: [Path Engine], resources: 1}
  p2: {play: ["Trap = support; action: exhaust opponent.supports vehicle"]}
  steps:
    - p1: play Path Engine
    - p2: use Trap
    - p1: "yes"
  expect: {Ship: ready, Path Engine: exhausted on Ship}

- name: activating does not count
  p1: {play: [Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -, Path Engine (on Ship)]}
  steps:
    - p1: activate Ship
  expect: {Ship: exhausted, next: p2}

- name: nor does activating by an effect
  p1: {play: [Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -, Path Engine (on Ship), "Order = support; action: activate you.supports vehicle"]}
  steps:
    - p1: use Order
  expect: {Ship: exhausted, next: p2}

- name: a vehicle exhausted as a cost is readied, but only once
  script: |
    card X1 "Ship"
      support vehicle
      cost 1
      action:
        pay exhaust self
        gain 1 resources
  p1: {play: [Ship, Path Engine (on Ship)]}
  steps:
    - p1: [use Ship, "yes"]
    - p2: pass
    - p1: use Ship
  expect: {Ship: exhausted, p1: {resources: 2}, next: p2}
