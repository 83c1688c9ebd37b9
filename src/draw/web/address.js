// The address: `#3` is the third level and `#levels` the gallery. `#3/hard` and `#levels/hard` keep to a tier.
/* global PACK */
/* exported address */
"use strict";

const address = {
  /** The open level's place in the pack; `null` in the gallery. @type {number?} */
  place: null,
  /** The chosen tier's place in `PACK.tiers`; -1 for all. */
  tier: -1,
  /** Whether the entry before this one in the browser's history is the gallery. */
  followsGallery: false,
  /** Whether the page has asked for an address that has not arrived yet. */
  isChanging: false,

  /** Takes in the browser's address. @param {boolean} isFirst Whether the page has just been loaded. */
  read(isFirst) {
    const [number, name] = location.hash.slice(1).split("/");
    const tier = PACK.tiers.findIndex((tier) => tier.name === name);
    const isNewEntryAfterGallery = !isFirst && this.place === null;
    this.followsGallery = history.state?.followsGallery ?? (this.isChanging ? this.followsGallery : isNewEntryAfterGallery);
    this.place = Number(number) - 1 in PACK.levels ? Number(number) - 1 : null;
    this.tier = PACK.levels.some((level) => level.tier === tier) ? tier : -1;
    this.isChanging = false;
    history.replaceState({ followsGallery: this.followsGallery }, "");
  },

  /** @param {number?} place @param {number} [tier] The chosen one, unless given. @returns {string} */
  of(place, tier) {
    const name = PACK.tiers[tier ?? this.tier]?.name;
    return `#${place === null ? "levels" : place + 1}${name ? `/${name}` : ""}`;
  },

  /** Changes the address without adding to the history. @param {string} hash */
  replace(hash) {
    if (hash === location.hash) return;
    this.isChanging = true;
    location.replace(hash);
  },

  /** Returns to the gallery, so that Back does not lead into the level again. */
  leaveLevel() {
    // Going back twice would leave the page.
    if (this.isChanging) return;
    if (!this.followsGallery) return this.replace(this.of(null));
    this.isChanging = true;
    history.back();
  },

  /** The places of the chosen tier's levels. @returns {number[]} */
  places() {
    return PACK.levels.flatMap((level, place) => (this.tier < 0 || level.tier === this.tier ? [place] : []));
  },
};
