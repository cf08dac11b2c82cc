// Files on their way to the engine, and from it to the device.

import { element } from "./dom.js";

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export function inBase64(file) {
  return new Promise((done, failed) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = failed;
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  element("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name })
    .click();
}
