files:
  scan.png: {image: [900, 1400]}
conversations:
- - ask: What's the total on this receipt?
    say: I can't read text in an image. If you paste the figures, or upload a PDF that has text, I can work with them.
  - ask: ok they are 12.40, 3.99 and 27.15
    python: answer = 12.40 + 3.99 + 27.15
- - ask: it's upside down
    python: |
      from PIL import Image
      Image.open('scan.png').rotate(180).save('scan_upright.png')
- - ask: Make a PDF of it
    python: |
      from PIL import Image
      Image.open('scan.png').convert('RGB').save('scan.pdf')
- - ask: keep only the top half
    python: |
      from PIL import Image
      image = Image.open('scan.png')
      image.crop((0, 0, image.width, image.height // 2)).save('scan_top.png')
- - ask: Is it portrait or landscape?
    say: Portrait. It is 900 pixels wide and 1400 high.
- - ask: Plot a histogram of its brightness
    python: |
      from PIL import Image
      pixels = np.array(Image.open('scan.png').convert('L')).ravel()
      pd.Series(pixels).plot.hist(bins=32, title='Brightness of the scan', xlabel='Brightness', ylabel='Pixels')
- - ask: Shrink it to fit within 600 by 600, as a jpeg
    python: |
      from PIL import Image
      image = Image.open('scan.png').convert('RGB')
      image.thumbnail((600, 600))
      image.save('scan_small.jpg')
- - ask: Décris-moi cette image
    say: Je ne peux pas voir ce que montre une image. Je peux la mesurer, la recadrer, la pivoter ou la convertir.
- - ask: what percent of the pixels are darker than 128
    python: |
      from PIL import Image
      answer = (np.array(Image.open('scan.png').convert('L')) < 128).mean() * 100
