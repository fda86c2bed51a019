import type { Format } from '../format.ts';
import { count } from '../output.ts';

export default {
  extensions: ['.cavern'],
  async read(file) {
    const { TUNING } = await import('../../../games/cavern/content/tuning.ts');
    const { loadCourse } = await import('../../../games/cavern/stage/load.ts');
    const course = loadCourse(file, TUNING);
    const sections = course.sections.map(({ title, threat, palette, sign, width, start, firstObject }, index) => {
      const objects = course.objects.slice(firstObject, course.sections[index + 1]?.firstObject);
      const [rockets, tanks, mysteries, bases] = ['rocket', 'tank', 'mystery', 'base'].map(
        (wanted) => objects.filter(({ kind }) => kind === wanted).length,
      );
      return { title, threat, palette, sign, length: width, startY: start.y, rockets, tanks, mysteries, bases };
    });
    const size = `${count(sections.length, 'section')}, ${count(course.width, 'pixel')} and ${count(course.objects.length, 'object')}`;
    return {
      description: `a Cavern stage${course.name ? `, "${course.name}",` : ''} with ${size}`,
      details: { kind: 'cavern', name: course.name, length: course.width, sections },
      picture: async () => (await import('../../../games/cavern/view/course-picture.ts')).pictureOfCourse(course),
    };
  },
} satisfies Format;
