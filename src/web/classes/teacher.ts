export { Classes, KeyLink, ResultLink } from './classes.tsx';
export { OpenClassScreen } from './open-class.tsx';
export { ReportScreen } from './report.tsx';
