/** How many pixels of the page are nearly each of these colours. */
export async function countPixels(page, colours) {
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(
    async ([png, colours]) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      return colours.map((colour) => {
        let count = 0;
        for (let at = 0; at < data.length; at += 4) count += colour.every((level, i) => Math.abs(data[at + i] - level) < 40);
        return count;
      });
    },
    [png, colours],
  );
}
