- name: what a queued ability triggers goes to the back
  source: Part 7, Queue
  p1:
    play: ["First = support; after characters is activated: draw 1", "Second = support; after characters is activated: gain 1 resource", "Third = support; after any card is drawn: gain you.resources resources"]
    resources: 1
  steps:
    - p1: [activate Pawn1, ability First]
  expect:
    p1: {resources: 4}

- name: a card that an effect plays waits until that effect is over
  source: Part 7, Queue
  p1: {hand: [Cue = made1, "Fund = event; play: gain you.resources resources"], resources: 1}
  script: |
    card made1 "Cue"
      event
      play:
        play one of you.hand
        gain 1 resource
  steps:
    - p1: play Cue
  expect:
    p1: {resources: 4, discard: [Cue, Fund]}

- name: "in the resolve action, one die's triggers come before the next die"
  source: Part 7, Queue
  p1: {pool: [1RD, 2RD]}
  p2: {play: ["Bo = character; after self is damaged: give 1 shield to self"]}
  steps:
    - p1: [resolve 1RD, pick Bo, resolve 2RD, pick Bo]
  expect:
    Bo: damage 2 shields 1

- name: an after ability waits for the whole of the ability that set it off
  source: Part 7, After abilities
  p1: {hand: [Hit = made1]}
  p2: {play: ["Bo = character; after self is damaged: give 1 shield to self"]}
  script: |
    card made1 "Hit"
      event
      play:
        deal 1 to opponent.characters
        deal 2 to opponent.characters
  steps:
    - p1: play Hit
  expect:
    Bo: damage 3 shields 2

- name: an ability that follows an activation sees the dice
  source: Part 7, After abilities
  p1: {play: ["Ace = character die 2RD 1MD 1F 1Sh 1R -; after self is activated: gain dice.value resources"]}
  luck: [2RD]
  steps:
    - p1: activate Ace
  expect:
    p1: {resources: 2}

- name: a before ability cuts into the effect
  source: Part 7, Before abilities
  p1: {hand: [Hit = made1]}
  p2: {play: ["Bo = character; before self is dealt damage: give 1 shield to self"]}
  script: |
    card made1 "Hit"
      event
      play:
        deal 1 to opponent.characters
        deal 2 to opponent.characters
  steps:
    - p1: play Hit
  expect:
    Bo: damage 1 shields 0

- name: a before ability can raise a die as it resolves
  source: Part 7, Before abilities
  p1: {play: ["Fund = support; before you.pool is resolved: increase by 1"], pool: [2R]}
  steps:
    - p1: resolve 2R
  expect:
    p1: {resources: 3}
