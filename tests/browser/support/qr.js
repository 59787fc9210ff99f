import jsQR from "jsqr";

/** What an independent reader makes of the QR code's pixels. */
export async function scanned(page) {
  const png = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const { width, height } = bitmap;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data, width, height };
  }, png.toString("base64"));
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
