- name: she must answer the chosen character, once
  setup: true
  luck: [Reva 2MD, Reva 2MD]
  p1: {play: [Reva, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {play: [Foe = character]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: activate Foe
    - offers: [pass, activate Reva]
    - p1: [activate Reva, no]
    - p2: pass
    - has: [activate Ace]

- name: unable to answer, you act freely, and other characters oblige nothing
  setup: true
  luck: [Reva 2MD, Reva 2MD]
  p1: {play: [Reva, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {play: [Foe = character, Pal = character]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - p2: 2 to Foe
    - p1: [pick Foe, pass]
    - p2: activate Pal
    - has: [activate Ace]
    - p1: [activate Reva, no]
    - p2: activate Foe
    - has: [activate Ace]

- name: she may resolve a die on activating
  luck: [1R]
  p1: {play: [Reva]}
  steps:
    - p1: [activate Reva, yes]
  expect:
    p1: {resources: 1}
