- name: it docks with the Falcon and undocks without readying
  p1: {play: [Escape Craft (exhausted), Millennium Falcon = vehicle support, Kit = upgrade (on Escape Craft)]}
  steps:
    - p1: use Escape Craft
    - expect: {Escape Craft: mod upgrade on Millennium Falcon, Kit: in discard}
    - p2: pass
    - p1: use Escape Craft 2
  expect: {Escape Craft: support exhausted not mod}

- name: a second copy put into play forces one out
  source: Rules Reference, clarification of Escape Craft
  p1: {play: [Escape Craft], hand: ["Launch = event cost 0; play: put you.discard into play"], discard: [Spare = 08102]}
  steps:
    - p1: play Launch
    - offers: [pick Escape Craft, pick Spare]
