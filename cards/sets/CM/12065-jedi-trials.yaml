- name: an apprentice who passes heals, readies, becomes a Jedi and gains a third die
  source: Clarifications, Jedi Trials
  p1:
    play:
      - A = unique character apprentice points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite exhausted damage 4 shields 3)
      - 3x Push = blue upgrade ability (on A)
      - Jedi Trials
    pool: [A 1R, A 2MD]
  steps:
    - p1: use Jedi Trials
  expect: {A: damage 1 ready jedi elite dice 3, Jedi Trials: in aside}

- name: a value of two fails
  p1: {play: [A = character apprentice die 1MD 2MD 3MD 1Sh 1R - (shields 3), 3x Push = blue upgrade ability (on A), Jedi Trials], pool: [A 2MD, 1R]}
  steps:
    - lacks: [use Jedi Trials]

- name: two shields fail
  p1: {play: [A = character apprentice die 1MD 2MD 3MD 1Sh 1R - (shields 2), 3x Push = blue upgrade ability (on A), Jedi Trials], pool: [A 3MD]}
  steps:
    - lacks: [use Jedi Trials]

- name: two blue abilities fail
  p1: {play: [A = character apprentice die 1MD 2MD 3MD 1Sh 1R - (shields 3), 2x Push = blue upgrade ability (on A), Aim = red upgrade ability (on A), Jedi Trials], pool: [A 3MD]}
  steps:
    - lacks: [use Jedi Trials]

- name: an undamaged, ready apprentice still passes
  p1: {play: [A = character apprentice die 3MD 1RD 1Sh 1R 1F - (shields 3), U = blue upgrade ability (on A), V = blue upgrade ability (on A), W = blue upgrade ability (on A), "12065"], pool: [A 3MD]}
  steps:
    - p1: use Jedi Trials
  expect:
    A: jedi dice 2
    Jedi Trials: in aside

- name: a second die makes the apprentice elite
  p1: {play: [A = character apprentice die 3MD 1RD 1Sh 1R 1F - (shields 3), U = blue upgrade ability (on A), V = blue upgrade ability (on A), W = blue upgrade ability (on A), "12065"], pool: [A 3MD]}
  steps:
    - p1: use Jedi Trials
  expect:
    A: elite
