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
