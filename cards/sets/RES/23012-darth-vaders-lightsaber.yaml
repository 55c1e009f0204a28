- name: an opponent's discard shields Vader
  p1: {play: [Vader = 01010, Saber = 23012 (on Vader)], pool: [1Dc]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: [resolve 1Dc, "yes"]
  expect: {Vader: shields 1, Saber: exhausted}

- name: another host gets nothing
  p1: {play: [A = character, Saber = 23012 (on A)], pool: [1Dc]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: resolve 1Dc
  expect: {next: p2}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Saber = 23012 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Saber: on B}

- name: its host is tested when the ability resolves
  script: |
    card T1 "Purge"
      support
      action:
        discard opponent.hand
        attach you.upgrades to you.characters titled "Darth Vader"
  p1: {play: [Vader = 01010, A = character, Saber = 23012 (on A), Purge]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: [use Purge, "yes"]
  expect: {Vader: shields 1}

- name: a discard to reroll counts, and your own does not
  p1: {play: [Vader = 01010, Saber = 23012 (on Vader)], pool: [1R], hand: [Mine = event]}
  p2: {hand: [Junk = event], pool: [2R]}
  steps:
    - p1: reroll with Mine
    - p2: reroll with Junk
    - p1: yes
  expect:
    Vader: shields 1
    Saber: exhausted
