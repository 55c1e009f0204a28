- name: pilot, vehicle and plot allow the follow-up
  script: |
    card X1 "Trust Your Feelings"
      support cost 0
  p1: {play: [A = character pilot, B = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -, Goal = plot death-star], hand: [Run = 12080], discard: [X1]}
  steps:
    - p1: [play Run, "yes"]
  expect: {A: exhausted, B: ready, Ship: exhausted, Trust Your Feelings: in play}

- name: without a vehicle it stops
  script: |
    card X1 "Trust Your Feelings"
      support cost 0
  p1: {play: [A = character pilot, Goal = plot death-star], hand: [Run = 12080], discard: [X1]}
  steps:
    - p1: play Run
  expect: {A: exhausted, next: p2}

- name: an exhausted pilot still lets the vehicle go, but nothing follows
  luck: [1R]
  p1: {play: [A = character pilot (exhausted), V = support vehicle die 1MD 2MD 1Sh 1R 1F -, Destroy the Death Star], hand: [It = 12080], discard: [Trust Your Feelings]}
  steps:
    - p1: [play It]
  expect: {V: exhausted, p1: {pool: [V 1R]}, next: p2}
